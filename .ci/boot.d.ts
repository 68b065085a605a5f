// What the typed files of the boot script use from the others, with which they are joined.

declare const glue: {
  keep(key: string, text: string): void;
  kept(key: string): string;
  bookmark(): string;
  setBookmark(text: string): void;
  earlyFiles: FileList | null;
  patcher(element: HTMLElement, madeFrom: string): (markup: string) => void;
};

declare function rest(): Promise<void>;

declare const deviceStore: Storage | null;
