import { XMLParser, XMLValidator } from "fast-xml-parser";

export type Element = {
  name: string;
  attributes: Record<string, string | undefined>;
  children: Element[];
  text: string;
};

/** As the parser gives it: the tag's name is a key that holds the children, beside the attributes under `:@`. */
type ParsedNode = Record<string, unknown> & { ":@"?: Record<string, string>; "#text"?: string };

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: "",
  parseTagValue: false,
  removeNSPrefix: true,
  htmlEntities: true,
  ignoreDeclaration: true,
  ignorePiTags: true,
});

/** The root element, or undefined for XML that is malformed or cut short, which the parser alone would accept. */
export const parseXml = (text: string): Element | undefined =>
  XMLValidator.validate(text) === true ? toElements(parser.parse(text))[0] : undefined;

function toElements(nodes: ParsedNode[]): Element[] {
  return nodes.flatMap((node) => {
    const name = Object.keys(node).find((key) => key !== ":@" && key !== "#text");
    if (!name) return [];
    const content = node[name] as ParsedNode[];
    const text = content.map((child) => child["#text"] ?? "").join("");
    return [{ name, attributes: node[":@"] ?? {}, children: toElements(content), text }];
  });
}

export const descendants = (element: Element, name: string): Element[] =>
  element.children.flatMap((child) => {
    const below = descendants(child, name);
    return child.name === name ? [child, ...below] : below;
  });
