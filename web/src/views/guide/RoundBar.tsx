import { ArrowUp } from "lucide-static";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { say, t } from "../../core/messages/say";
import { navigate, route } from "../../core/route";
import { snapshot } from "../../data/round/store";
import { Piece } from "../../parts/board/Piece";
import { friendlyHeadline } from "../../parts/players/headline";
import { headline } from "../../parts/roundWords";
import { Icon } from "../../ui/icons";
import { glideTo } from "./scroll";

function backToBoard(event: MouseEvent): void {
  event.preventDefault();
  // With an anchor of the guide left in the address, Back or a reload would land there.
  if (location.hash) navigate("#/", { replace: true });
  document.querySelector<HTMLElement>("#app [role=gridcell][tabindex='0']")?.focus({ preventScroll: true });
  glideTo(document.body, "start");
}

/** The bar is not a live region, since the round's own status still speaks while it is off the screen. */
function Bar(): JSX.Element {
  const { round, turn, settings } = snapshot.value;
  return (
    <aside class={`round-bar row ${settings.bottom}-below`} aria-label={t("guide.bar.title")}>
      <Piece side={round.outcome?.winner ?? turn} />
      <p class="grow small">
        <strong>{say(friendlyHeadline(snapshot.value) ?? headline(snapshot.value))}</strong>{" "}
        <span class="soft">{round.moves.at(-1)?.text}</span>
      </p>
      {/* biome-ignore lint/a11y/useValidAnchor: it leads to a place on the page; the handler also moves the focus. */}
      <a class="pill toned-blue" href="#app" onClick={backToBoard}>
        <Icon svg={ArrowUp} />
        {t("guide.bar.back")}
      </a>
    </aside>
  );
}

/** Keeps the round's state in sight while its board is scrolled away. */
export function RoundBar(): JSX.Element | null {
  const [away, setAway] = useState(false);
  useEffect(() => {
    const board = document.querySelector("#app [role=grid]");
    if (!board) return;
    const observer = new IntersectionObserver(
      (entries) => setAway(entries.at(-1)?.isIntersecting === false && scrollY > 0),
      // The bar would cover the board's last strip.
      { rootMargin: "-48px 0px 0px" },
    );
    observer.observe(board);
    return (): void => {
      observer.disconnect();
      setAway(false);
    };
  }, [route.value.view]);
  return away ? <Bar /> : null;
}
