import"./chunk-XKS6MIUG.js";
