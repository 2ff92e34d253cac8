-- releases: 3.5 4.0
-- differs: plan 3.5
SELECT * FROM posexplode(collection => array(7, 8));
SELECT posexplode(collection => array(7, 8));
SELECT explode(collection => array(7, 8));
