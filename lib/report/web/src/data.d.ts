// The records that lib/report/html writes into a page.

interface Finding {
  heading: string;
  code: string;
  severity: "error" | "warning" | "note";
  message: string;
  place: string;
  snippet: { line: number; before: string; marked: string; after: string };
  notes: string[];
  fixes: string[];
  others: string[];
  /** Only on the page of an explanation. */
  range?: number;
}

/** A row of a table that is about a part of the SQL. */
interface PlacedRow {
  range: number;
  cells: string[];
}

interface Diff {
  plans: [before: number, after: number];
  changes: [beforeBegin: number, beforeEnd: number, afterBegin: number, afterEnd: number][];
  /** For each side: a line's index, and then where each of its changed words begins and ends. */
  marks: [number[][], number[][]];
}

interface Step {
  number: number;
  rule: string;
  members: string[];
  batch: string;
  pass: number;
  depth: number;
  view: string;
  lines: string;
  ranges: number[];
  diff: Diff;
  rewrites: { rule: string; diff: Diff }[];
}

interface Phase {
  name: "analyzed" | "optimized" | "physical";
  title: string;
  silent: string;
  steps: Step[];
  plan?: number;
}

interface Side {
  name: string;
  settings: string;
  mood: "good" | "risky" | "bad" | "unsure";
  outcome: string;
  reason: string;
  caveats: string[];
  parsed?: number;
  phases: Phase[];
  columns: string[][];
  casts: PlacedRow[];
  assumed: string[][];
  rows?: string[][];
  rowCount?: number;
  findings: Finding[];
}

interface Comparison {
  verdict: string;
  differences: PlacedRow[];
  findings: Finding[];
  /** `counts` has the operators of which one side has more, each with both numbers. */
  plans: { title: string; counts: string[][]; diff: Diff }[];
}

/** Offsets are in the text of one of the statement's sources. */
type SourceRange = [source: number, begin: number, end: number];

/** Its parts refer to ranges and plans by their index. */
interface Statement {
  place: string;
  words: string;
  answer: string;
  summaries: Record<string, string>;
  sides: Side[];
  comparison?: Comparison;
  /** The statement first, and then its views. */
  sources: { name: string; line: number; text: string }[];
  ranges: SourceRange[];
  /** The ranges that a click can pick. */
  targets: number[];
  texts: string[];
  /** The index of a text, and then those of ranges. */
  nodes: number[][];
  /** For each line, its level and the index of its node. */
  plans: number[][];
}

interface CheckedStatement {
  file: string;
  place: string;
  words: string;
  verdict: string;
  missing: string[];
  findings: Finding[];
}

interface CheckTotals {
  subject: string;
  files: number;
  analyzed: number;
  passedOver: string;
  tables: { name: string; settles: number; statements: number }[];
  codes: Record<string, string>;
}
