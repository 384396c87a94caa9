import { defaultClientConditions, type UserConfig } from 'vite'

/** What every app's Vite configuration shares. */
export function appConfig(port: number): UserConfig {
  return {
    // Relative links let the built site work from any folder.
    base: './',
    clearScreen: false,
    // The engine is served from its source, so an edit to it shows at once.
    resolve: { conditions: ['carom-source', ...defaultClientConditions] },
    server: { port },
    build: {
      // The oldest browsers that Carom supports.
      target: ['chrome111', 'firefox121', 'safari16.4', 'ios16.4'],
      // Errors name the system that threw, so its name must survive minifying.
      rolldownOptions: { output: { keepNames: true } },
    },
  }
}
