import"./chunk-LG3TQBLN.js";
