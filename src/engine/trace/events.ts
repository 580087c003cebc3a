export const EVENT_KINDS = ['call', 'return', 'line', 'cell', 'note'] as const;
export type EventKind = (typeof EVENT_KINDS)[number];

/**
 * Events of one kind that carry the same type of value, one for each label. An algorithm declares
 * a union of these, and both its recording calls and its figure are checked against it.
 */
export type Recorded<Kind, Label, Value = undefined> = Label extends string
  ? { kind: Kind; label: Label; value: Value }
  : never;

export interface AnyEvent {
  kind: EventKind;
  label: string;
  value: unknown;
}

export type LabelOf<Event extends AnyEvent, Kind> = (Event & { kind: Kind })['label'];
export type Labelled<Event extends AnyEvent, Label> = Event & { label: Label };
