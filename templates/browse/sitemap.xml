<?xml version="1.0" encoding="UTF-8"?>
{% if is_index -%}
  <sitemapindex xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
    {%- for (path, _) in entries %}
<sitemap><loc>{{ origin }}{{ path }}</loc></sitemap>
    {%- endfor %}
  </sitemapindex>
{%- else -%}
  <urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
    {%- for (path, day) in entries %}
<url><loc>{{ origin }}{{ path }}</loc>{% if let Some(day) = day %}<lastmod>{{ day }}</lastmod>{% endif %}</url>
    {%- endfor %}
  </urlset>
{%- endif %}
