import type { ComponentChildren, JSX } from "preact";
import type { ChapterView, MapView } from "../../core/bridge/go.gen";
import { type Message, say, t } from "../../core/messages/say";
import { animalOf } from "../../parts/opponents/opponents";
import { Face } from "../../parts/players/Face";
import { Today } from "../../parts/today/Today";
import { Icon } from "../../ui/icons";
import { addressOf } from "./course";
import { Continue } from "./Milestones";
import { Stars } from "./Scene";

const CHECK = "M4 13l5 5L20 7";

interface StopProps {
  href: string;
  title: Message;
  /** How much of it is done, from 0 to 1. */
  share: number;
  current: boolean;
  badge: ComponentChildren;
  children: ComponentChildren;
}

function Stop({ href, title, share, current, badge, children }: StopProps): JSX.Element {
  return (
    <li>
      <a href={href} aria-current={current ? "step" : undefined}>
        <span class={share === 1 ? "badge done" : "badge"} style={{ "--share": share }} aria-hidden="true">
          {badge}
        </span>
        <strong>{say(title)}</strong> {children}
      </a>
    </li>
  );
}

function Chapter({ chapter, map }: { chapter: ChapterView; map: MapView }): JSX.Element {
  const all = map.chapters.flatMap(({ stages }) => stages);
  const isNext = (address: string): boolean => `${map.next?.address}/`.startsWith(`${address}/`);
  const { round } = chapter;
  return (
    <section class="card chapter">
      <h3>
        <small>{t("course.chapter-number", { number: map.chapters.indexOf(chapter) + 1 })}</small> {say(chapter.title)}
      </h3>
      <ol>
        {chapter.stages.map((stage) => {
          const { id, title, done, stars, exercises } = stage;
          const href = addressOf(id);
          const badge = stars > 0 ? <Icon path={CHECK} /> : all.indexOf(stage) + 1;
          return (
            <Stop
              key={id}
              href={href}
              title={title}
              share={done / exercises.length}
              current={isNext(href)}
              badge={badge}
            >
              {stars > 0 && <Stars count={stars} />}
              {stars === 0 && done > 0 && <small>{t("course.done-of", { done, total: exercises.length })}</small>}
            </Stop>
          );
        })}
        <Stop
          href={round.address}
          title={round.title}
          share={Math.min(chapter.stars, 1)}
          current={isNext(round.address)}
          badge={<Face name={animalOf(chapter.level)} />}
        >
          {chapter.stars > 0 && <Stars count={chapter.stars} />}
        </Stop>
      </ol>
    </section>
  );
}

export function CourseMap({ map }: { map: MapView }): JSX.Element {
  const { done, total } = map;
  return (
    <div class="view course">
      <section class="card course-head">
        <header>
          <h2>{t("course.title")}</h2>
          <span class="soft">{t("course.done-of", { done, total })}</span>
        </header>
        <progress aria-label={t("course.progress")} value={done} max={total} />
        <Continue map={map} />
      </section>
      <Today />
      <div class="chapters">
        {map.chapters.map((chapter) => (
          <Chapter key={chapter.round.id} chapter={chapter} map={map} />
        ))}
      </div>
    </div>
  );
}
