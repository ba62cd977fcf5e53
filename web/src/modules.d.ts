declare module "*.css";

declare module "virtual:languages" {
  const languages: Array<{
    tag: string;
    name: string;
    load: () => Promise<{ default: import("./i18n/catalogue").Catalogue }>;
  }>;
  export default languages;
}
