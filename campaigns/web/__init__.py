"""What any request needs of HTTP: middleware, the frame of a page, links and downloads."""
