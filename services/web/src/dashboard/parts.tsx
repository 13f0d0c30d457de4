import type { ComponentChildren, VNode } from 'preact';
import { readableUrl } from '../assets/text.ts';
import { linkTo, type Parameters } from '../search-parameters.ts';
import { HiddenFields } from '../views/parts.tsx';

export const inspectorLink = (url: string): string => linkTo('/admin/inspect', { url });

/** A crawled URL, as a link to its story. */
export function InspectLink({ url }: { url: string }): VNode {
  return (
    <a class="url" href={inspectorLink(url)}>
      {readableUrl(url)}
    </a>
  );
}

interface PanelProps {
  title: string;
  note?: ComponentChildren;
  children: ComponentChildren;
}

export function Panel({ title, note, children }: PanelProps): VNode {
  return (
    <section class="card panel">
      <h2>{title}</h2>
      {note && <p class="muted">{note}</p>}
      {children}
    </section>
  );
}

interface Column<Row> {
  name: string;
  cell: (row: Row) => ComponentChildren;
  /** `main` takes the spare width. `controls` has its name for screen readers alone. */
  kind?: 'main' | 'number' | 'controls';
}

interface TablePanelProps<Row> extends Omit<PanelProps, 'children'> {
  rows: Row[];
  columns: Column<Row>[];
  /** What to say in place of a table with no rows. */
  empty: string;
  children?: ComponentChildren;
}

export function TablePanel<Row>(props: TablePanelProps<Row>): VNode {
  const { title, note, rows, columns, empty, children } = props;
  return (
    <Panel title={title} note={note}>
      {rows.length === 0 ? (
        <p class="nothing">{empty}</p>
      ) : (
        <div class="scroll" tabindex={0} role="group" aria-label={title}>
          <table>
            <thead>
              <tr>
                {columns.map(({ name, kind }) => (
                  <th class={kind}>
                    {kind === 'controls' ? <span class="hidden">{name}</span> : name}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((row) => (
                <tr>
                  {columns.map(({ cell, kind }) => (
                    <td class={kind}>{cell(row)}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      {children}
    </Panel>
  );
}

interface ActionProps {
  path: string;
  /** With `next`, the page to come back to. */
  values: Parameters;
  /** A question to ask first. */
  confirm?: string;
  children: ComponentChildren;
}

/** A form of one button, for a row of a table. */
export function Action({ path, values, confirm, children }: ActionProps): VNode {
  return (
    <form method="post" action={path}>
      <HiddenFields values={values} />
      <button class="link" data-confirm={confirm}>
        {children}
      </button>
    </form>
  );
}

/** Draws a share of the largest value in its column. */
export function Bar({ value, max }: { value: number; max: number }): VNode {
  return (
    <svg class="bar" viewBox={`0 0 ${max || 1} 1`} preserveAspectRatio="none" aria-hidden="true">
      <rect width={value} height="1" />
    </svg>
  );
}
