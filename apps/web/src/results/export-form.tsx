import type { DownloadFormat, Job } from '@itemcast/contract/api';
import { filledFields, Select } from '../parts/field.tsx';
import { ProblemNote } from '../parts/problem-note.tsx';
import { server } from '../server/client.ts';
import { useAction } from '../server/use-action.ts';

const formatNames: Record<DownloadFormat, string> = {
  html: 'Report (HTML)',
  csv: 'Table (CSV)',
  xlsx: 'Table (Excel)',
  json: 'JSON',
  winsteps: 'Winsteps anchors',
  mirt: 'mirt parameters',
  catr: 'catR item bank',
  persons: "People's abilities (CSV)",
  zip: 'Saved folder (zip)',
};

/** Through the client rather than by a link, which could not carry the token. */
async function save(id: string, format: DownloadFormat) {
  const file = await server.download({ id, format });
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function ExportForm({ job }: { job: Job }) {
  const { run, busy, problem } = useAction();
  return (
    <>
      <form
        className="export"
        onSubmit={(event) => {
          event.preventDefault();
          const { format } = filledFields(event.currentTarget);
          run(() => save(job.id, format as DownloadFormat));
        }}
      >
        <Select
          name="format"
          aria-label="Export as"
          choices={job.downloads.map((format) => [format, formatNames[format]])}
        />
        <button type="submit" aria-disabled={busy}>
          {busy ? 'Exporting…' : 'Export'}
        </button>
      </form>
      <ProblemNote problem={problem} />
    </>
  );
}
