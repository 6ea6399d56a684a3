"""The same tables in a browser, under Pyodide, for the static site. `web/workers/` starts them."""
