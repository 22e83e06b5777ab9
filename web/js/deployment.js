// Tells a page whose files have left the host from one that has lost its connection.
// The pages have this inline too, for when none of their scripts can be fetched.

/** Return whether the host now has another deployment than this page's. */
export async function isOutdated() {
  try {
    const signal = AbortSignal.timeout(5000);
    const response = await fetch("index.html", { cache: "reload", signal });
    const current = (await response.text()).match(/assets-[0-9a-f]{12}/);
    return !!current && !document.head.innerHTML.includes(current[0]);
  } catch {
    return false;
  }
}
