/** The codes of the chats and drives that this page hears from, and so knows better than `/me` does. */
export const followed = new Set<string>();
