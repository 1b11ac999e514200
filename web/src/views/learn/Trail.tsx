import scroll from "art:scroll";
import star from "art:star";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ChapterView, MapView } from "../../core/bridge/go.gen";
import { say, t } from "../../core/messages/say";
import { playerId, playerOf } from "../../data/players";
import { faceNamed } from "../../parts/faces";
import { Meter } from "../../ui/controls";
import { Art } from "../../ui/icons";
import { Stars } from "../../ui/Stars";
import { certificateOf } from "./course";
import { Ground, Props, Sky, swayAt } from "./Landscape";
import { landOf } from "./pictures";
import { Continue, currentStop, type Stop, stopsOf } from "./stops";
import "./trail.css";

/** The road that leads up to a stop from the one before. */
function Road({ to }: { to: number }): JSX.Element {
  const top = swayAt(to);
  const foot = swayAt(to - 1);
  const bend = `M${foot} 1C${foot} .3 ${top} .7 ${top} 0`;
  return (
    <svg class="road" viewBox="-1 0 2 1" preserveAspectRatio="none" aria-hidden="true">
      <path d={bend} />
      <path d={bend} />
    </svg>
  );
}

function StopLink({ stop, current }: { stop: Stop; current: boolean }): JSX.Element {
  const { done, total, stars } = stop;
  return (
    <a class="stop" href={stop.address} aria-current={current ? "step" : undefined} style={{ "--share": done / total }}>
      <span class="stop-disc">
        <Art src={stop.picture} />
        {current && <Art src={faceNamed(playerOf(playerId.value).face)} class="you" />}
      </span>
      <strong>{say(stop.title)}</strong>{" "}
      {stars > 0 && <Stars earned={stars} label={t("course.stars", { count: stars })} />}
      {stars === 0 && done > 0 && <span class="visually-hidden">{t("course.done-of", { done, total })}</span>}
    </a>
  );
}

function Chapter({ chapter, map }: { chapter: ChapterView; map: MapView }): JSX.Element {
  const index = map.chapters.indexOf(chapter);
  const land = landOf(index);
  const stopsBefore = map.chapters.slice(0, index).flatMap(stopsOf).length;
  const current = currentStop(map);
  return (
    <section class="land">
      <h3 class="visually-hidden">{say(chapter.title)}</h3>
      <Ground land={land} depth={index + 1} />
      <ol class="stops">
        {stopsOf(chapter).map((stop, nth) => (
          <li key={stop.address} style={{ "--sway": swayAt(stopsBefore + nth) }}>
            <Road to={stopsBefore + nth} />
            <StopLink stop={stop} current={stop.address === current?.address} />
            {stop.address === chapter.round.address && chapter.finished ? (
              <a class="stop certificate-stop" href={certificateOf(chapter)}>
                <Art src={scroll} />
                <strong>{t("course.certificate")}</strong>
              </a>
            ) : null}
            <Props land={land} stop={stopsBefore + nth} />
          </li>
        ))}
      </ol>
    </section>
  );
}

/** The index of the chapter that lies across the middle of the trail's frame. */
function chapterInView(frame: HTMLElement): number {
  const { top, height } = frame.getBoundingClientRect();
  const lands = [...frame.querySelectorAll(".land")];
  return lands.filter((land) => land.getBoundingClientRect().top > top + height / 2).length;
}

/** The whole course as a trail that goes up, as the pieces do. It opens where the player is. */
export function Trail({ map }: { map: MapView }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [inView, setInView] = useState(0);
  const shown = Math.min(inView, map.chapters.length - 1);
  const title = map.chapters[shown]?.title;
  function follow(): void {
    if (frame.current) setInView(chapterInView(frame.current));
  }
  useLayoutEffect(() => {
    frame.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
    scrollTo(0, 0);
    follow();
  }, [currentStop(map)?.address]);
  return (
    <div class="course">
      <div class="card course-head">
        <div class="grow">
          <p class="small soft">{t("course.chapter-in", { number: shown + 1, land: t(landOf(shown).name) })}</p>
          <h2>{title && say(title)}</h2>
        </div>
        {map.stars > 0 && (
          <span class="pill toned-gold" role="img" aria-label={t("course.stars", { count: map.stars })}>
            <Art src={star} /> {map.stars}
          </span>
        )}
        <Meter label={t("course.progress")} value={map.done} max={map.total} />
      </div>
      <div class="course-foot">
        <Continue map={map} />
      </div>
      <div class="trail" ref={frame} onScroll={follow}>
        {map.chapters.map((chapter) => (
          <Chapter key={chapter.round.id} chapter={chapter} map={map} />
        ))}
        <Sky />
      </div>
    </div>
  );
}
