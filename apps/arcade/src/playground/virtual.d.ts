// Made by the plugins in `vite.config.ts`.
declare module 'virtual:engine-api' {
  const api: import('./api.ts').Api
  export default api
}

declare module 'virtual:frame-script' {
  const script: string
  export default script
}

declare module 'virtual:public-files' {
  const paths: readonly string[]
  export default paths
}
