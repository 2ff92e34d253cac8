-- 按地区统计客户
Select	r.`名称`, Count(*) As `客户数`
From	sales.regions r Join main.crm.customers c On c.region = r.code
Group By r.`名称`;
