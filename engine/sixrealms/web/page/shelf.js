// The campaigns that this browser keeps. One that it won't take stays in this tab, and is still listed.

const STORES = ["campaigns", "saves", "compiled"];
const PATIENCE = 1000; // ms; after a reload, the old page may not have let go yet

let opening;
const unstored = new Map();

const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect() {
  const request = indexedDB.open("sixrealms", 1);
  request.onupgradeneeded = () => {
    for (const name of STORES) request.result.createObjectStore(name);
  };
  const db = await done(request);
  db.onversionchange = () => db.close();
  return db;
}

/** Runs `work` on the stores as one transaction, and waits until that is on the disk. */
async function transact(mode, work) {
  try {
    opening ??= connect();
    const transaction = (await opening).transaction(STORES, mode, { durability: "strict" });
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const stores = Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)]));
    const working = Promise.resolve(stores).then(work);
    working.catch(() => transaction.error || transaction.abort()).catch(() => {});
    return (await Promise.all([working, ended]))[0];
  } catch (error) {
    opening = undefined;
    throw error;
  }
}

export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

export const hasUnstored = () => unstored.size > 0;

/** The latest played first. */
export async function list() {
  const kept = await transact("readonly", (x) => done(x.campaigns.getAll())).catch(() => []);
  const held = [...unstored.values()].map(({ campaign }) => ({ ...campaign, unstored: true }));
  return [...held, ...kept.filter(({ id }) => !unstored.has(id))].sort(
    (a, b) => b.played - a.played,
  );
}

/** A campaign and its save, as they were stored together. */
export async function read(id) {
  if (unstored.has(id)) return unstored.get(id);
  return transact("readonly", async ({ campaigns, saves }) => ({
    campaign: await done(campaigns.get(id)),
    save: await done(saves.get(id)),
  }));
}

/**
 * Gives the campaign as it now stands, and the `trouble` if there was any.
 * Without locks another tab may have written meanwhile, and then this becomes a campaign of its own.
 */
export async function write(campaign, save) {
  try {
    const stored = await transact("readwrite", async ({ campaigns, saves }) => {
      const { revision } = (await done(campaigns.get(campaign.id))) ?? campaign;
      const id = revision === campaign.revision ? campaign.id : newId();
      const next = { ...campaign, id, revision: campaign.revision + 1 };
      campaigns.put(next, id);
      saves.put(save, id);
      return next;
    });
    unstored.delete(campaign.id);
    return { campaign: stored, trouble: stored.id === campaign.id ? null : "forked" };
  } catch (error) {
    unstored.set(campaign.id, { campaign, save });
    return { campaign, trouble: error?.name === "QuotaExceededError" ? "full" : "refused" };
  }
}

export async function remove(id) {
  const held = unstored.delete(id);
  await transact("readwrite", ({ campaigns, saves }) => {
    campaigns.delete(id);
    saves.delete(id);
  }).catch((error) => {
    if (!held) throw error;
  });
}

/**
 * Keeps other tabs off a campaign, and gives the function that lets go of it.
 * If one has it, `onWait` is called, and this waits its turn. It gives nothing if `signal` ends that.
 */
export function hold(id, signal, onWait) {
  const timer = setTimeout(onWait, PATIENCE);
  const unlocked = () => {};
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(unlocked);
    navigator.locks
      .request(`sixrealms/${id}`, { signal }, () => new Promise((release) => resolve(release)))
      .catch((error) => resolve(error.name === "AbortError" ? null : unlocked));
  }).finally(() => clearTimeout(timer));
}

/** What the engine compiled on an earlier visit to this build. It only makes a start faster. */
export async function recall(page, build) {
  const kept = await transact("readonly", (x) => done(x.compiled.get(page))).catch(() => null);
  return kept?.build === build ? kept.bytes : undefined;
}

export function remember(page, build, bytes) {
  return transact("readwrite", (x) => x.compiled.put({ build, bytes }, page)).catch(() => {});
}
