// Runs inline before anything is painted; main.tsx clears the mark once the page is drawn.
const root = document.documentElement;
root.dataset.boot = "loading";

addEventListener(
  "error",
  (event: Event): void => {
    const fromScript = event instanceof ErrorEvent || event.target instanceof HTMLScriptElement;
    if (fromScript && root.dataset.boot) root.dataset.boot = "failed";
  },
  true,
);

export {};
