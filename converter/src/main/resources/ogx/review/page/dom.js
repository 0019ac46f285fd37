// Names come from files that anyone may have written, so they are only ever set as text.
export const byId = (id) => document.getElementById(id);

/** Makes an element. A string among the children becomes text, and a falsy child is left out. */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

export function button(className, onclick, ...children) {
  return Object.assign(element("button", className, ...children), { type: "button", onclick });
}

/** Replaces the options of a list with [value, label] pairs. It keeps its choice if it can. */
export function offer(select, options) {
  const chosen = select.value;
  select.replaceChildren(...options.map(([value, label]) => new Option(label, value)));
  if (options.some(([value]) => value === chosen)) select.value = chosen;
  select.disabled = options.length < 2;
}

export const count = (amount, one, many = one + "s") => `${amount.toLocaleString("en")} ${amount === 1 ? one : many}`;
export const number = (value, digits = 6) => String(Number(value.toPrecision(digits)));
export const sentence = (text) => text[0].toUpperCase() + text.slice(1);
