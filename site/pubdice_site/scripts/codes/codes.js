// Two elements that keep their contents in a shadow, where painting the page leaves them alone.
//
// <qr-link page fields> is a code that opens a page of this site, in this page's language, with
// the fields in its fragment.
// <qr-camera> reads codes for as long as it is in the page.
import { watchThrough } from "./camera.js";
import { drawCode } from "./draw.js";

class Link extends HTMLElement {
  static observedAttributes = ["page", "fields"];
  shadow = this.attachShadow({ mode: "open" });

  attributeChangedCallback() {
    const address = new URL(this.getAttribute("page") ?? "", location.href);
    const { lang } = document.documentElement;
    if (lang !== "en") address.pathname += `${lang}.html`;
    address.hash = `${new URLSearchParams(JSON.parse(this.getAttribute("fields") ?? "[]"))}`;
    this.shadow.replaceChildren(drawCode(address.href));
  }
}

/** @param {Send} send */
export function defineCodes(send) {
  class Camera extends HTMLElement {
    shadow = this.attachShadow({ mode: "open" });
    watching = new AbortController();

    connectedCallback() {
      const video = document.createElement("video");
      video.setAttribute("part", "picture");
      this.shadow.replaceChildren(video);
      this.watching = new AbortController();
      // Not at once: the page is in the middle of being painted.
      setTimeout(watchThrough, 0, video, this.watching.signal, send);
    }

    disconnectedCallback() {
      this.watching.abort();
    }
  }
  customElements.define("qr-link", Link);
  customElements.define("qr-camera", Camera);
}
