/**
 * Keeps the newest message in view, also as cards grow and pictures load, until the reader scrolls up.
 * @param {HTMLElement} scroller
 * @param {HTMLElement} content
 * @param {HTMLElement} button Offers the way back down.
 * @returns {() => void} Goes to the newest message, and stays with it.
 */
export function followNewest(scroller, content, button) {
  let isFollowing = true;
  let lastTop = 0;

  function follow() {
    isFollowing = button.hidden = true;
    scroller.scrollTop = scroller.scrollHeight;
    lastTop = scroller.scrollTop;
  }
  function noteScrolling() {
    const { scrollHeight, scrollTop, clientHeight } = scroller;
    // Content that grows also moves the end away, so only a move upwards is the reader's.
    isFollowing = scrollHeight - scrollTop - clientHeight < 8 || (isFollowing && scrollTop >= lastTop);
    button.hidden = isFollowing;
    lastTop = scrollTop;
  }

  const observer = new ResizeObserver(() => isFollowing && follow());
  observer.observe(scroller);
  observer.observe(content);
  scroller.addEventListener("scroll", noteScrolling);
  button.addEventListener("click", follow);
  return follow;
}
