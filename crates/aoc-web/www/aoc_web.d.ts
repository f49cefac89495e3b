// The glue that the build writes.

export default function init(): Promise<unknown>;
export function ask(request: string): string;
export function judge(submission: string, host: object): Promise<string>;
