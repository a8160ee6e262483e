import { useEffect, useEffectEvent, useState } from 'react';

/** Takes files dropped anywhere in the window, where the browser would otherwise open them. */
export function DropZone({ onFiles, isFirst }: { onFiles(files: File[]): void; isFirst: boolean }) {
  const [over, setOver] = useState(false);
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setOver(event.type === 'dragover');
    if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
  });
  useEffect(() => {
    const done = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, onDrag, { signal: done.signal });
    return () => done.abort();
  }, []);
  return (
    <label className={`drop-zone ${over ? 'over' : ''} ${isFirst ? 'first' : ''}`}>
      <input
        type="file"
        multiple
        className="unseen"
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // So that the same file can be chosen again, once it has been mended.
          target.value = '';
        }}
      />
      <span>
        {isFirst ? 'Drop your files here, or ' : 'Drop more files here, or '}
        <u>choose them</u>
      </span>
    </label>
  );
}
