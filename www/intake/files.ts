// Files from a drop or a picker, named as the command line would name them.

/** A file that is not read yet. Its name starts at the file or folder that the owner gave. */
export interface Picked {
  name: string;
  blob: Blob;
}

export function picked(files: Iterable<File>): Picked[] {
  return [...files].map((blob) => ({ name: blob.webkitRelativePath || blob.name, blob }));
}

/** Everything in a drop, folders unfolded. It must be called while the event is being handled. */
export async function dropped({ items, files }: DataTransfer): Promise<Picked[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return picked(files);
  return (await Promise.all(entries.map(unfold))).flat();
}

async function unfold(entry: FileSystemEntry): Promise<Picked[]> {
  if (entry.isFile) {
    const blob = await new Promise<Blob>((resolve) =>
      // A file that cannot be opened is reported as an empty one.
      (entry as FileSystemFileEntry).file(resolve, () => resolve(new Blob())),
    );
    return [{ name: entry.fullPath.slice(1), blob }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Picked[][] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (batch.length === 0) return found.flat();
    found.push(...(await Promise.all(batch.map(unfold))));
  }
}

/** The file or folder that the owner gave, of which this file may be a part. */
export const topName = ({ name }: Picked): string => name.split("/")[0] ?? name;

/** The files and folders that the owner gave, as a short phrase. */
export function describe(files: Picked[]): string {
  const names = [...new Set(files.map(topName))];
  return names.length > 3 ? `${names[0]} and ${names.length - 1} more` : names.join(", ");
}
