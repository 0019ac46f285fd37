// The list of files, with their changes or their contents, and the findings of `ogx check`.
import { comparing, data } from "ogx/data";
import { button, byId, count, element } from "ogx/dom";
import { faceCount, materialName, partName } from "ogx/inspector";

/** A shorter list needs no field to search it. */
const SEARCHED_FROM = 15;
const OPEN_FINDINGS = 4;

function findingOf({ severity, place, message, hint, code, count: repeats }) {
  const times = repeats > 1 ? ` (${repeats} times)` : "";
  return element(
    "li",
    severity,
    element("b", "", severity),
    " " + message + times,
    element("small", "", `${place} [${code}]`),
    hint && element("small", "", hint),
  );
}

function group(className, title, open, children) {
  return Object.assign(element("details", className, element("summary", "", title), ...children), { open });
}

function tally(findings) {
  const counts = ["error", "warning", "note"].map((word) => [
    findings.filter(({ severity }) => severity === word).length,
    word,
  ]);
  return counts.flatMap(([amount, word]) => (amount ? [count(amount, word)] : [])).join(", ");
}

const findingsOf = (title, findings) =>
  group("findings", `${title}: ${tally(findings)}`, findings.length <= OPEN_FINDINGS, [
    element("ul", "", ...findings.map(findingOf)),
  ]);

export class List {
  /** `actions` has choose(file, line), and for `ogx view` also hide(key) and solo(key). */
  constructor(actions) {
    Object.assign(this, { actions, buttons: new Map(), sections: new Map(), details: element("pre"), switches: [] });
    if (data.broken?.length)
      byId("files").append(Object.assign(findingsOf("This change breaks", data.broken), { id: "broken" }));
    data.files.forEach((file) => byId("files").append(this.sectionOf(file)));
    const search = byId("search");
    search.hidden = data.files.length < SEARCHED_FROM;
    search.oninput = () =>
      this.sections.forEach(
        (section) => (section.hidden = !section.textContent.toLowerCase().includes(search.value.toLowerCase())),
      );
  }

  lineOf(file, line, className, ...children) {
    const made = button(className, () => this.actions.choose(file, line), ...children);
    this.buttons.set(line ?? file, made);
    return made;
  }

  sectionOf(file) {
    const worst =
      !comparing && ["error", "warning"].find((word) => file.findings.some(({ severity }) => severity === word));
    const section = element(
      "section",
      "",
      this.lineOf(
        file,
        undefined,
        "file",
        file.title,
        worst && Object.assign(element("i", worst), { title: tally(file.findings) }),
      ),
    );
    if (comparing) {
      section.append(
        ...file.lines.map((line) => this.lineOf(file, line, "line " + line.kind, line.text.replaceAll(" -> ", " → "))),
      );
      if (!file.lines.length) section.append(element("p", "quiet", "no difference"));
      if (file.findings.length) section.append(findingsOf("Reading it gave", file.findings));
    }
    this.sections.set(file, section);
    return section;
  }

  /** Returns a line with switches that hide what it marks, or show that alone. */
  switchedLine(file, name, remark, marks, key) {
    const shown = button("switch", () => this.actions.hide(key), "Hide");
    const alone = button("switch", () => this.actions.solo(key), "Alone");
    shown.setAttribute("aria-label", `Hide ${name}`);
    alone.setAttribute("aria-label", `Show ${name} alone`);
    this.switches.push({ key, shown, alone });
    return element(
      "div",
      "row",
      this.lineOf(
        file,
        { marks: { after: [{ style: "part", ...marks }] } },
        "line part",
        name,
        element("small", "", remark),
      ),
      shown,
      alone,
    );
  }

  /** Lists what the one open file of `ogx view` holds. */
  open(file, exhibit) {
    this.contents?.remove();
    this.switches = [];
    const lines = file.lines.map((line) => this.lineOf(file, line, "line material", line.text));
    if (exhibit?.isScene) {
      exhibit.figures.forEach(({ entity: { name, file: mesh } }, entity) =>
        lines.push(this.switchedLine(file, name, mesh, { entity }, `${entity}`)),
      );
    } else if (exhibit && !lines.length) {
      for (const part of exhibit.parts) {
        const { entity, index } = part;
        lines.push(
          this.switchedLine(
            file,
            partName(part),
            `${materialName(part)} · ${faceCount(part.shape)}`,
            { entity, part: index },
            `${entity}/${index}`,
          ),
        );
      }
    }
    const bones = (!exhibit?.isScene && exhibit?.rigged[0]?.body.rig.bones) || [];
    const boneLines = bones.map(({ name }, handle) =>
      this.lineOf(file, { bones: [name] }, "line bone", name, element("small", "", String(handle))),
    );
    this.contents = element(
      "div",
      "contents",
      file.findings.length ? findingsOf("ogx check", file.findings) : element("p", "quiet", "ogx check: no problems"),
    );
    lines.forEach((line) => this.contents.append(line));
    if (bones.length) this.contents.append(group("bones", count(bones.length, "bone"), !lines.length, boneLines));
    this.sections.get(file).append(this.contents);
  }

  showSwitches(hidden, solo) {
    for (const { key, shown, alone } of this.switches) {
      shown.setAttribute("aria-pressed", hidden.has(key));
      alone.setAttribute("aria-pressed", solo === key);
    }
  }

  mark(file, line) {
    this.current?.removeAttribute("aria-current");
    this.current = this.buttons.get(line ?? file);
    this.current.setAttribute("aria-current", "true");
    this.details.textContent = line?.details?.join("\n") ?? "";
    if (this.details.textContent) this.current.after(this.details);
    else this.details.remove();
  }

  /** Chooses the next line that can be seen, or the one before. */
  step(by) {
    const seen = [...byId("files").querySelectorAll(".file, .line")].filter((line) => line.checkVisibility());
    const next = seen[seen.indexOf(this.current) + by];
    next?.click();
    next?.focus();
  }
}
