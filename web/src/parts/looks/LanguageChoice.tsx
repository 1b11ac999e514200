import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { language } from "../../core/messages/catalogue";
import { t } from "../../core/messages/say";
import { Icon } from "../../ui/icons";
import { arrivingLanguage, chooseLanguage } from "./language";
import "./language.css";

const GLOBE = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18";

/** Each language is named in its own words. */
export function LanguageChoice(): JSX.Element {
  const note = useId();
  return (
    <div class="language-choice">
      <label>
        <Icon path={GLOBE} />
        <select
          class="field"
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
