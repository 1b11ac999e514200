//# allFunctionsCalledOnLoad
import"./chunk-6AISDXPZ.js";
