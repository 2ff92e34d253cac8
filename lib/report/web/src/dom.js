// What both pages share. Text from the records enters a page only as text nodes and attributes.

/** @typedef {Node | string | false | undefined} Content */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Record<string, string>} attributes A string is the class.
 * @param {...(Content | Content[])} children
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  const pairs = typeof attributes === "string" ? { class: attributes } : attributes;
  for (const [name, value] of Object.entries(pairs)) {
    if (value !== "") made.setAttribute(name, value);
  }
  fill(made, children.flat());
  return made;
}

/**
 * Replaces the children, leaving out the absent ones.
 * @param {Element} parent
 * @param {Content[]} children
 */
export function fill(parent, children) {
  parent.replaceChildren();
  for (const child of children) {
    if (child) parent.append(child);
  }
}

/**
 * @param {string | Record<string, string>} attributes
 * @param {() => void} act
 * @param {...Content} children
 */
export function button(attributes, act, ...children) {
  const made = element("button", attributes, ...children);
  made.type = "button";
  made.addEventListener("click", act);
  return made;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

export function searchBox() {
  return /** @type {HTMLInputElement} */ (byId("search"));
}

/** @returns {unknown[]} */
export function readRecords() {
  const scripts = document.querySelectorAll('script[type="application/json"]');
  return [...scripts].map((script) => JSON.parse(script.textContent ?? ""));
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string} text */
export function setAnswer(text) {
  byId("answer").textContent = text;
  document.title = `${text} · sqlexplain`;
}

/** The page follows the system's theme until the button is used. */
export function setUpTheme() {
  const root = document.documentElement;
  /** @param {boolean} dark */
  const use = (dark) => {
    root.dataset.theme = dark ? "dark" : "light";
    byId("theme").textContent = dark ? "Light theme" : "Dark theme";
  };
  const system = matchMedia("(prefers-color-scheme: dark)");
  use(system.matches);
  system.addEventListener("change", () => use(system.matches));
  byId("theme").addEventListener("click", () => use(root.dataset.theme === "light"));
}

/**
 * Calls the action of each key that is pressed in `target`, unless the action returns false.
 * @param {HTMLElement} target
 * @param {Record<string, (event: KeyboardEvent) => unknown>} actions
 */
export function onKeys(target, actions) {
  target.addEventListener("keydown", (event) => {
    const isShortcut = (event.altKey || event.ctrlKey || event.metaKey) && event.key.length > 1;
    if (event.defaultPrevented || isShortcut || !Object.hasOwn(actions, event.key)) return;
    // Some keyboards need Alt, with or without Ctrl, to type a bracket.
    if (event.metaKey || (event.ctrlKey && !event.altKey)) return;
    if (actions[event.key](event) !== false) event.preventDefault();
  });
}

/**
 * An action that leaves its key to the search box, while that has the focus.
 * @param {() => unknown} act
 * @returns {(event: KeyboardEvent) => unknown}
 */
export function unlessTyping(act) {
  return (event) => event.target !== searchBox() && act();
}
