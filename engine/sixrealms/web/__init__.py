"""A story as a static web page. `inside/` runs in the browser, and `page/` is the page itself."""
