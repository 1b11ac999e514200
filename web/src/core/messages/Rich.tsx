import { type ComponentChildren, cloneElement, h, type JSX, type VNode } from "preact";
import { type Message, partsOf } from "./say";

interface RichProps {
  of: Message;
  /** What a tag stands for, such as `{ a: <a href="#guide" /> }`. Any other is the element of its name. */
  tags?: Readonly<Record<string, VNode>>;
}

/** Draws a message whose text has tags. Its values are always plain text. */
export function Rich({ of, tags }: RichProps): JSX.Element {
  // This stack holds the children of the whole message, and then those of each tag that is open.
  const open: ComponentChildren[][] = [[]];
  for (const [index, part] of partsOf(of).entries()) {
    const isText = index % 2 === 0;
    if (isText) {
      open.at(-1)?.push(part);
    } else if (part.startsWith("/")) {
      const name = part.slice(1);
      const children = open.pop();
      const element = tags?.[name] ?? h(name, null);
      open.at(-1)?.push(cloneElement(element, null, children));
    } else {
      open.push([]);
    }
  }
  return <>{open[0]}</>;
}
