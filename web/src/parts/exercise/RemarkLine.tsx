import type { JSX } from "preact";
import { paragraph, say, sentence } from "../../core/messages/say";
import { Icon } from "../../ui/icons";
import type { Remark } from "./state";
import "./remark.css";

const ICONS: Record<Remark["tone"], string> = {
  good: "M4 13l5 5L20 7",
  bad: "M6 6l12 12M18 6L6 18",
  info: "M12 2a10 10 0 100 20 10 10 0 000-20M12 11v6M12 7v.1",
};

/** The answer to a try. It is always there, so that screen readers hear it change. */
export function RemarkLine({ remark }: { remark: Remark | undefined }): JSX.Element {
  return (
    <div class={remark ? `remark ${remark.tone}` : "remark"} aria-live="polite" aria-atomic="true">
      {remark && <Icon path={ICONS[remark.tone]} />}
      {remark && <span key={remark.refusal}>{paragraph(remark.says.map(remark.refusal ? sentence : say))}</span>}
    </div>
  );
}
