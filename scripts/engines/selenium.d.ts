// Two documented modules that @types/selenium-webdriver leaves out.
declare module 'selenium-webdriver/http/util.js' {
  export function waitForServer(url: string, ms: number, cancel: Promise<unknown>): Promise<void>;
}

declare module 'selenium-webdriver/net/portprober.js' {
  export function findFreePort(host: string): Promise<number>;
}
