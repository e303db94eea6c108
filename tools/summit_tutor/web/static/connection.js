// Every request says whom its page was opened for, since another tab may sign this browser in as someone else.
window.summitConnection = (() => {
  const plainFetch = window.fetch.bind(window), STILL_HERE = "What you typed is still here; try again.";
  const connection = {
    person: document.documentElement.dataset.person,
    // It never throws: a lost connection is one more refusal.
    ask(address, options = {}) {
      const headers = new Headers(options.headers);
      if (connection.person) headers.set("X-Opened-For", connection.person);
      return plainFetch(address, { ...options, headers }).catch(() => new Response(null, { status: 502 }));
    },
    async reasonOf(response) {
      if (response.status === 500) return `Something went wrong on our side. ${STILL_HERE}`;
      const isOurs = response.headers.get("content-type")?.startsWith("text/plain");
      return isOurs ? response.text() : `The tutor cannot be reached. ${STILL_HERE}`;
    },
  };
  return connection;
})();
