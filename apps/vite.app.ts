import { defaultClientConditions, type UserConfig } from 'vite'

/** What every app's Vite configuration shares. */
export function appConfig(port: number): UserConfig {
  return {
    // Relative links let the built site work from any folder.
    base: './',
    clearScreen: false,
    // The engine is served from its source, so an edit to it shows at once.
    resolve: { conditions: ['carom-source', ...defaultClientConditions] },
    // A page finds the relay at its own address, so a link also works from another machine.
    server: { port, proxy: { '/relay/': { target: 'ws://127.0.0.1:5170', ws: true } } },
    build: {
      // The oldest browsers that Carom supports.
      target: ['chrome111', 'firefox121', 'safari16.4', 'ios16.4'],
      // Errors name the system that threw, so its name must survive minifying.
      rolldownOptions: { output: { keepNames: true } },
    },
  }
}
