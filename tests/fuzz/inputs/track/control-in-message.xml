<track version="1"><point>&#x9b;1,2</point></track>
