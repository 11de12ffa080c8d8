name: site-search
