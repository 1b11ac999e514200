import { ChevronLeft, Printer, Shuffle } from "lucide-static";
import type { JSX } from "preact";
import { sentence, t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { themeOptions } from "../../parts/puzzleThemes";
import { PUZZLES_HOME } from "../../parts/solving/PuzzlesHeading";
import { Button, Select } from "../../ui/controls";
import { Pages } from "./Pages";
import { DIFFICULTIES, PAGE_COUNTS, Worksheet } from "./worksheet";
import "../../parts/paper.css";
import "./worksheet.css";

function Choices({ sheet }: { sheet: Worksheet }): JSX.Element {
  const wanted = sheet.wanted.value;
  const { value: drawn, problem, fresh } = sheet.drawn.value;
  const difficulty = fresh && drawn ? drawn.difficulty : wanted.difficulty;
  const count = drawn?.pages.flat().length ?? 0;
  const progress = fresh ? t("worksheet.count", { count }) : t("common.loading");
  return (
    <section class="card stack sheet-choices not-printed" aria-labelledby="worksheet">
      <div class="row">
        <Button kind="quiet" icon={ChevronLeft} href={PUZZLES_HOME} label={t("puzzle.home.back")} />
        <h2 id="worksheet" class="grow">
          {t("app.view.worksheet")}
        </h2>
      </div>
      <Select
        label={t("puzzle.theme")}
        value={wanted.topic ?? ""}
        options={themeOptions()}
        onChange={(topic): void => sheet.choosePool({ topic: topic || undefined })}
      />
      <div class="tiles">
        <Select
          label={t("worksheet.difficulty")}
          value={difficulty}
          options={(drawn?.difficulties ?? [difficulty]).map((each) => [each, t(DIFFICULTIES[each])])}
          onChange={(chosen): void => sheet.choosePool({ difficulty: chosen })}
        />
        <Select
          label={t("worksheet.pages")}
          value={String(wanted.pages)}
          options={PAGE_COUNTS.map((each) => [String(each), t("common.number", { count: each })])}
          onChange={(each): void => sheet.choose({ pages: Number(each) })}
        />
      </div>
      <p class="small soft" role="status">
        {problem ? sentence(problem) : progress}
      </p>
      <div class="button-row">
        <Button kind="primary" icon={Printer} disabled={!fresh || count === 0} onClick={(): void => print()}>
          {t("common.print")}
        </Button>
        <Button
          kind="quiet"
          icon={Shuffle}
          onClick={(): void => sheet.choose(drawn && !problem ? { start: drawn.next } : {})}
        >
          {t(problem ? "common.try-again" : "worksheet.others")}
        </Button>
      </div>
    </section>
  );
}

export function WorksheetView(): JSX.Element {
  const sheet = useModel(() => new Worksheet());
  const { value: drawn, fresh } = sheet.drawn.value;
  return (
    <div class="view worksheet">
      <Choices sheet={sheet} />
      <div class="sheet-pages" aria-busy={!fresh}>
        {drawn && <Pages wanted={{ ...sheet.wanted.value, difficulty: drawn.difficulty }} pages={drawn.pages} />}
      </div>
    </div>
  );
}
