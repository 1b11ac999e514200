import wastebasket from "art:wastebasket";
import { ArchiveRestore, Trash2 } from "lucide-static";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { BIN_DAYS, type BinKey, type Binned, daysLeft } from "../../data/games/bin";
import { Invitation, StudyScreen } from "../../parts/games/StudyScreen";
import { StageHeading } from "../../parts/stage/StageHeading";
import { Button } from "../../ui/controls";
import { Sheet } from "../../ui/Sheet";
import { Bin } from "./bin";
import { GameSummary, RowTool } from "./GameSummary";
import { focusList, Waiting } from "./parts";

/** Emptying the bin is the one deletion that cannot be undone, so it asks first. */
function Question({ bin, count }: { bin: Bin; count: number }): JSX.Element {
  const answers = (
    <>
      <Button onClick={bin.decline}>{t("common.cancel")}</Button>
      <Button kind="danger" onClick={bin.empty}>
        {t("games.bin.delete")}
      </Button>
    </>
  );
  return (
    <Sheet title={t("games.bin.empty")} closeLabel={t("common.close")} onClose={bin.decline} footer={answers}>
      <p>{t("games.bin.question", { count })}</p>
    </Sheet>
  );
}

function Contents({ bin, keys, rows }: { bin: Bin; keys: readonly BinKey[]; rows: readonly Binned[] }): JSX.Element {
  const restoring = bin.restoring.value;
  function restore(chosen: readonly BinKey[]): void {
    focusList();
    bin.restore(chosen);
  }
  if (keys.length === 0) return <Invitation picture={wastebasket} title={t("games.bin.nothing")} />;
  return (
    <>
      <p class="soft">{t("games.bin.about", { days: BIN_DAYS })}</p>
      <div class="row wrap small games-toolbar">
        <p class="soft">{restoring ? t("games.bin.restoring") : t("games.found.all", { count: keys.length })}</p>
        {keys.length > 1 && (
          <Button kind="quiet" disabled={restoring} onClick={(): void => restore(keys)}>
            {t("games.bin.restore-all")}
          </Button>
        )}
      </div>
      <ul class="games-list stack" aria-label={t("games.bin")}>
        {rows.map(({ key, summary }) => (
          <li key={String(key)} class="card">
            <div class="row grow game-summary">
              <GameSummary game={summary} detail={t("games.bin.days-left", { count: daysLeft(key) })} />
            </div>
            <RowTool
              game={summary}
              icon={ArchiveRestore}
              label="games.row.restore"
              onClick={(): void => restore([key])}
            />
          </li>
        ))}
      </ul>
      {bin.limit.value < keys.length && <Button onClick={bin.showMore}>{t("games.show-more")}</Button>}
      <footer>
        <Button kind="danger" icon={Trash2} disabled={restoring} onClick={(): void => bin.askToEmpty(keys)}>
          {t("games.bin.empty")}
        </Button>
      </footer>
    </>
  );
}

export function BinScreen(): JSX.Element {
  const bin = useModel(() => new Bin());
  const answer = bin.contents.value;
  const doomed = bin.doomed.value;
  useLayoutEffect(() => {
    scrollTo(0, 0);
    focusList();
  }, []);
  const header = <StageHeading title={t("games.bin")} back={{ href: "#/games", label: t("games.bin.back") }} />;
  return (
    <StudyScreen tab="games" name="games" header={header}>
      <section
        class="games-main stack"
        aria-label={t("games.bin")}
        aria-busy={!answer.fresh}
        data-settling={bin.settling.value || undefined}
        tabIndex={-1}
      >
        <Waiting listing={bin} answer={answer} />
        {answer.value && <Contents bin={bin} {...answer.value} />}
      </section>
      {doomed && <Question bin={bin} count={doomed.length} />}
    </StudyScreen>
  );
}
