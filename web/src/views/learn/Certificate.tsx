import coach from "art:coach-glad";
import scroll from "art:scroll";
import { ChevronLeft, Printer } from "lucide-static";
import type { JSX } from "preact";
import type { ChapterView, MapView } from "../../core/bridge/go.gen";
import { language } from "../../core/messages/catalogue";
import { say, t } from "../../core/messages/say";
import { playerId, playerOf } from "../../data/players";
import { faceNamed } from "../../parts/faces";
import { Button } from "../../ui/controls";
import { Art } from "../../ui/icons";
import { Stars } from "../../ui/Stars";
import { certificateOf, MAP, pupilId } from "./course";
import { useArrival } from "./Frame";
import { stopsOf } from "./stops";
import "./certificate.css";

/** Draws nothing until the chapter is finished. */
export function CertificateButton({ chapter }: { chapter: ChapterView }): JSX.Element | null {
  if (!chapter.finished) return null;
  return (
    <Button href={certificateOf(chapter)}>
      <Art src={scroll} />
      {t("course.certificate")}
    </Button>
  );
}

/** A player who has given no name gets a line to write it on. */
export function Certificate({ chapter, map }: { chapter: ChapterView; map: MapView }): JSX.Element {
  const { name, face } = playerOf(pupilId.value ?? playerId.value);
  const date = new Date(chapter.finished ?? 0).toLocaleDateString(language.value, { dateStyle: "long" });
  return (
    <div class="view certificate-view">
      <div class="row spread not-printed">
        <Button kind="quiet" icon={ChevronLeft} href={MAP} label={t("course.to-map")} />
        <h2 class="grow" ref={useArrival<HTMLHeadingElement>()} tabIndex={-1}>
          {t("course.certificate")}
        </h2>
        <Button kind="primary" icon={Printer} onClick={print}>
          {t("course.print")}
        </Button>
      </div>
      <article class="certificate stack centred">
        <Art src={faceNamed(face)} class="pop" />
        <h3>{t("course.found")}</h3>
        <p class="certificate-name">{name}</p>
        {!name && <p>{t("course.certificate.name")}</p>}
        <p>{t("course.certificate.for", { number: map.chapters.indexOf(chapter) + 1 })}</p>
        <h3>{say(chapter.title)}</h3>
        <ul class="row wrap">
          {stopsOf(chapter).map(({ address, picture, title, stars }) => (
            <li key={address} class="stack centred">
              <Art src={picture} />
              <Stars earned={stars} label={t("course.stars", { count: stars })} />
              {say(title)}
            </li>
          ))}
        </ul>
        <p class="row">
          <Art src={coach} /> {date}
        </p>
      </article>
    </div>
  );
}
