// Every screen's catalogue, in one file that only readers of Korean fetch.
const catalogues = import.meta.glob("../*/ko.po", { eager: true, import: "default" });

export const korean: Record<string, string> = Object.assign({}, ...Object.values(catalogues));
