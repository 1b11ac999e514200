import puzzle from "art:puzzle-piece";
import map from "art:world-map";
import type { JSX } from "preact";
import { t } from "../../core/messages/say";
import { snapshot } from "../../data/round/store";
import { faceNamed } from "../../parts/faces";
import { animalOf, opponentOf } from "../../parts/opponents/opponents";
import { Art } from "../../ui/icons";

/** Invites someone who has nothing to show yet. */
export function Welcome(): JSX.Element {
  const opponent = faceNamed(animalOf(opponentOf(snapshot.value.settings)));
  const ways = [
    { picture: opponent, name: t("app.view.play"), href: "#/", tone: "toned-red" },
    { picture: map, name: t("app.view.learn"), href: "#/learn", tone: "toned-green" },
    { picture: puzzle, name: t("app.view.puzzles"), href: "#/puzzles/home", tone: "toned-blue" },
  ];
  return (
    <section class="card stack me-welcome">
      <h3>{t("me.welcome")}</h3>
      <p class="soft">{t("me.welcome.about")}</p>
      <div class="tiles me-figures">
        {ways.map(({ picture, name, href, tone }) => (
          <a key={href} class={`card centred ${tone}`} href={href}>
            <Art src={picture} />
            <b>{name}</b>
          </a>
        ))}
      </div>
    </section>
  );
}
