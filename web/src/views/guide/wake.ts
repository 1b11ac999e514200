import { pageReady } from "../../core/bridge/page";
import { loadWords } from "../../core/messages/catalogue";
import { message } from "../../core/messages/say";
import { reloadIfReachable } from "../../core/offline";
import { showToast } from "../../core/toasts";
import "./guide.css";

async function wake(exercise: Element): Promise<void> {
  const [live] = await Promise.all([import("./live"), loadWords()]).catch(() => []);
  if (live) return live.bringToLife(exercise);
  showToast({
    text: message("guide.not-loaded"),
    problem: true,
    action: { label: message("common.reload"), run: reloadIfReachable },
  });
}

/** Makes each of the guide's exercises live as the reader nears it. Until then, none of their code is fetched. */
export async function watchGuide(): Promise<void> {
  await pageReady;
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        observer.unobserve(target);
        void wake(target);
      }
    },
    { rootMargin: "200px" },
  );
  for (const exercise of document.querySelectorAll("#guide .exercise")) {
    // Tab stops at the picture, which brings it into view.
    exercise.querySelector(".diagram")?.setAttribute("tabindex", "0");
    observer.observe(exercise);
  }
}
