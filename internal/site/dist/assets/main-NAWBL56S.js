//# allFunctionsCalledOnLoad
import"./chunk-C2NHBR6N.js";
