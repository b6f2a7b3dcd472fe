// The bundler gives a file of markup as its text.
declare module "*.html" {
  const markup: string;
  export default markup;
}
