// The header's two parts: the links to the five places, and the corner beside them.
import { BookOpenText, CircleChevronUp, Map as MapIcon, Puzzle, Smile } from "lucide-static";
import type { JSX } from "preact";
import { type PlainId, t } from "../core/messages/say";
import { route } from "../core/route";
import { playerId, playerOf } from "../data/players";
import { faceNamed } from "../parts/faces";
import { Art, Icon } from "../ui/icons";
import { type Place, views } from "./views";

const PLACES: ReadonlyArray<{ place: Place; title: PlainId; href: string; icon: string }> = [
  { place: "play", title: "app.view.play", href: "#/", icon: CircleChevronUp },
  { place: "learn", title: "app.view.learn", href: "#/learn", icon: MapIcon },
  { place: "puzzles", title: "app.view.puzzles", href: "#/puzzles/home", icon: Puzzle },
  { place: "study", title: "app.place.study", href: "#/games", icon: BookOpenText },
  { place: "me", title: "app.view.progress", href: "#/progress", icon: Smile },
];

/** The face follows the session, so it is a component of its own and a move redraws nothing else. */
function OwnFace(): JSX.Element {
  return <Art src={faceNamed(playerOf(playerId.value).face)} />;
}

export function Places(): JSX.Element {
  const current = views.find(({ name }) => name === route.value.view)?.place ?? "play";
  return (
    <>
      {PLACES.map(({ place, title, href, icon }) => (
        <a key={place} href={href} aria-current={place === current ? "page" : undefined}>
          <Icon svg={icon} />
          {place === "me" && <OwnFace />}
          {t(title)}
        </a>
      ))}
    </>
  );
}
