<scene version="2">
  <picture centre="3,-4" heading="30" width="80" height="60">
    <data>iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAIAAAD9</data>
    <data>1JpzAAAAFklEQVR42mOMqrBhYGBgYmBgYGBgAAAM8AESvCQ2wgAAAABJRU5ErkJggg==</data>
  </picture>
</scene>
