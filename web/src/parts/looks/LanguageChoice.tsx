import { Globe } from "lucide-static";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { language } from "../../core/messages/catalogue";
import { t } from "../../core/messages/say";
import { Icon } from "../../ui/icons";
import { arrivingLanguage, chooseLanguage } from "./language";

/** Each language is named in its own words. */
export function LanguageChoice(): JSX.Element {
  const note = useId();
  return (
    <div class="stack language-choice">
      <label class="row">
        <Icon svg={Globe} />
        <select
          class="field grow"
          aria-label={t("language.menu")}
          aria-describedby={note}
          value={arrivingLanguage.value ?? language.value}
          onChange={(event): void => void chooseLanguage(event.currentTarget.value)}
        >
          {Object.entries(LANGUAGES).map(([tag, { name }]) => (
            <option key={tag} value={tag} lang={tag}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <small id={note} class="soft">
        {t("language.model-translated")}
      </small>
    </div>
  );
}
