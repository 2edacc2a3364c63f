/** Made by web/catalogues.ts: by language, the address of each part of its catalogue. */
declare module 'virtual:catalogues' {
  const index: Record<string, { parts: Record<string, string>; emergency: string }>;
  export default index;
}
