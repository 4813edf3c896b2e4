URLS = {}
