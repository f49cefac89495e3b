// The libraries that stand in for Node's modules have no types of their own.

declare module "assert";
declare module "events" {
  // biome-ignore lint/suspicious/noExplicitAny: as the others, but this one is extended
  const EventEmitter: any;
  export default EventEmitter;
}
declare module "path";
declare module "stream";
declare module "util";
